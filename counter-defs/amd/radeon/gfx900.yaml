# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx900

counters:
  FETCH_SIZE: (TCC_EA_RDREQ_32B_sum * 32 + (TCC_EA_RDREQ_sum - TCC_EA_RDREQ_32B_sum) * 64) / 1024
  WRITE_REQ_32B: TCC_EA_WRREQ_64B_sum * 2 + (TCC_EA_WRREQ_sum - TCC_EA_WRREQ_64B_sum)
  WRITE_SIZE: ((TCC_EA_WRREQ_sum - TCC_EA_WRREQ_64B_sum) * 32 + TCC_EA_WRREQ_64B_sum * 64) / 1024
