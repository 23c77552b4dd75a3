"""The built-in search for classical logic with arithmetic. It runs in this process, and always gives a certificate."""
