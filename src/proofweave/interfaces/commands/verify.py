"""`proofweave verify`."""

from proofweave.interfaces.commands import options


def command(
    files: options.Files,
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    evidence: options.EvidenceFiles = None,
    allow_assumptions: options.AllowAssumptions = False,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    full: options.Full = False,
    model: options.Models = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    samples: options.Samples = 1,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
    out: options.Out = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    field_map: options.FieldMap = None,
) -> None:
    """Check each case, and name its first bad step.

    Exits with 0 if all are supported, 1 if one is not, and 2 if one could not be read or run.
    """
    from proofweave.pipeline.verifier import Verifier

    models, judged_by = options.models_and_judge(
        model,
        judge,
        base_url=base_url,
        cache=cache,
        no_structured_output=no_structured_output,
        requests=requests,
        replies=replies,
        jobs=jobs,
    )
    verifier = Verifier(options.load_policy(policy, data), models, samples, timeout, allow_assumptions, judge=judged_by)
    options.run_files(
        files,
        verifier,
        render=options.in_full,
        brief=None if full else options.in_brief,
        as_json=as_json,
        out=out,
        jobs=jobs,
        scheduler=scheduler,
        field_map=field_map,
        evidence=evidence,
        inputs=[policy, *options.data_files(data), *(requests or ()), *(replies or ())],
    )
