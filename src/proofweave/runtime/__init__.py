"""Worker processes, and batches of cases.

`worker`, `pool` and `child` run every long-lived child process: the solvers, Lean and a batch's workers.
`batch.run_batch` runs one job over many cases. `memory` keeps results from one case to the next.
Nothing is imported here, since each worker loads this package.
"""
