"""An agent is refused, told why, and then allowed. A script plays the model, so no key is needed.

python examples/refunds/agent.py
"""

import json
from pathlib import Path

from proofweave import Gate

ORDERS = {"A1": {"status": "delivered", "total": 59.98}}
TOOLS = {"get_order": lambda id: ORDERS[id], "refund": lambda id, amount: {"refunded": amount}}


def model():
    """Yields tool calls, and is sent what came of each."""
    yield "refund", {"id": "A1", "amount": 80}
    order = yield "get_order", {"id": "A1"}
    yield "refund", {"id": "A1", "amount": 80}
    yield "refund", {"id": "A1", "amount": order["total"]}
    yield None


def main():
    conversation = Gate(Path(__file__).with_name("policy.yaml")).conversation()
    agent, reply = model(), None
    while call := agent.send(reply):
        name, args = call
        verdict = conversation.propose(name, args)
        if verdict.allowed:
            reply = TOOLS[name](**args)
            conversation.answer(verdict, reply)
        else:
            reply = verdict.reason
        print(f"{name} {json.dumps(args)}\n  {verdict.reason or f'Allowed: {json.dumps(reply)}'}")


if __name__ == "__main__":
    main()
