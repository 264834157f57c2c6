/* The results of counters that fail because their sample as a whole is refused. */

static gpuc_result failed_result(gpuc_status status)
{
    return (gpuc_result){not_a_number(), status, false};
}

/* Gives several results one failure, and returns its status. */
static gpuc_status fail_all(gpuc_status status, gpuc_result *results, size_t count)
{
    for (size_t index = 0; index < count; index++)
        results[index] = failed_result(status);
    return status;
}
