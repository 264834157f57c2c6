# yaml-language-server: $schema=../schema.json
# The names that people use for platforms and architectures. A platform has a `usual` generation only
# where most of its products are of that one.
format: 1

aliases:
  Haswell: { generations: hsw }
  Broadwell: { generations: bdw }
  Cherryview: { generations: chv }
  Braswell: { generations: chv, devices: bsw }
  Skylake: { generations: [sklgt2, sklgt3, sklgt4], usual: sklgt2 }
  Broxton: { generations: bxt }
  Apollo Lake: { generations: bxt, devices: [apl_2, apl_3] }
  Gemini Lake: { generations: glk }
  Kaby Lake: { generations: [kblgt2, kblgt3], usual: kblgt2 }
  Amber Lake: { generations: [kblgt2, cflgt2], devices: [aml_kbl, aml_cfl] }
  Coffee Lake:
    generations: [cflgt2, cflgt3]
    usual: cflgt2
    devices: [cfl_gt1, cfl_gt2, cfl_gt3]
  Whiskey Lake:
    generations: [cflgt2, cflgt3]
    usual: cflgt2
    devices: [whl_gt1, whl_gt2, whl_gt3]
  Comet Lake: { generations: cflgt2, devices: [cml_gt1, cml_gt2] }
  Cannon Lake: { generations: cnl }
  Ice Lake: { generations: icl }
  Elkhart Lake: { generations: ehl, devices: ehl }
  Jasper Lake: { generations: ehl, devices: jsl }
  Tiger Lake: { generations: [tglgt2, tglgt1], usual: tglgt2 }
  Rocket Lake: { generations: rkl }
  Alder Lake: { generations: adl, devices: [adl_gt2, adl_s_gt1, adl_s_gt0_5, adl_n] }
  Raptor Lake: { generations: adl, devices: [rpl_p, rpl_u, rpl_s] }
  Alchemist: { generations: [acmgt1, acmgt2, acmgt3] }
  DG2: { generations: [acmgt1, acmgt2, acmgt3], devices: dg2 }
  Arctic Sound-M: { generations: [acmgt1, acmgt3], devices: ats_m }
  Ponte Vecchio: { generations: pvc }
  Meteor Lake: { generations: [mtlgt2, mtlgt3] }
  Arrow Lake: { generations: [arlgt1, arlgt2] }
  Lunar Lake: { generations: lnl }
  Battlemage: { generations: bmg }
  Panther Lake: { generations: ptl, devices: ptl }
  Wildcat Lake: { generations: ptl, devices: wcl }
  Nova Lake: { generations: [nvl, nvlp] }

  # Each of these chooses among the generations of one platform.
  Skylake GT2: { generations: sklgt2, devices: [skl_gt2, skl_gt2f] }
  Skylake GT3: { generations: sklgt3 }
  Skylake GT4: { generations: sklgt4 }
  Kaby Lake GT2: { generations: kblgt2, devices: [kbl_gt2, kbl_gt2f] }
  Kaby Lake GT3: { generations: kblgt3, devices: kbl_gt3 }
  Coffee Lake GT2: { generations: cflgt2, devices: cfl_gt2 }
  Coffee Lake GT3: { generations: cflgt3, devices: cfl_gt3 }
  Tiger Lake GT1: { generations: tglgt1 }
  Tiger Lake GT2: { generations: tglgt2 }
  ACM-G10: { generations: acmgt3 }
  ACM-G11: { generations: acmgt1 }
  ACM-G12: { generations: acmgt2 }

  Xe-LP: { generations: [tglgt2, tglgt1, rkl, adl, dg1] }
  Xe-HPG: { generations: [acmgt1, acmgt2, acmgt3] }
  Xe-HPC: { generations: pvc }
  Xe2: { generations: [lnl, bmg] }
