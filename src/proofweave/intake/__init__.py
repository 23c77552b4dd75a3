"""From a case and a policy to the problem that the kernel checks. Trusted, like the kernel."""
