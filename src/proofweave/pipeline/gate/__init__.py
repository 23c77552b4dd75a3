"""Checks an agent's tool calls against a policy's `actions`: in saved logs (`logs`), and as they are made (`live`)."""
