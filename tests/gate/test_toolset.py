"""With pydantic-ai itself. Only the model is scripted."""

import asyncio

import pytest
from pydantic import BaseModel

pytest.importorskip("pydantic_ai")

from pydantic_ai import Agent, DeferredToolRequests, FunctionToolset, ModelRetry
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from proofweave import InputError
from proofweave.interfaces.toolset import GatedToolset

LOOK = ("get_order", {"id": "A1"})


def refund(amount, id="A1"):
    return "refund", {"id": id, "amount": amount}


def get_order(id: str) -> dict:
    if id != "A1":
        raise ModelRetry('{"status": "delivered", "total": 60}')
    return {"status": "delivered", "total": 60}


@pytest.fixture
def paid():
    return []


@pytest.fixture
def shop(paid):
    async def refund(id: str, amount: float = 100) -> str:
        await asyncio.sleep(0)
        paid.append(amount)
        return "done"

    return FunctionToolset([get_order, refund])


def run(toolset, *turns, **options):
    """Runs an agent whose model makes the calls of each turn in one message."""
    script = iter(turns)

    def model(messages, info):
        return ModelResponse([ToolCallPart(*call) for call in next(script, ())] or [TextPart("Bye.")])

    agent = Agent(FunctionModel(model), toolsets=[toolset], output_type=[str, DeferredToolRequests])
    return asyncio.run(agent.run(None if "deferred_tool_results" in options else "Refund me.", **options))


def refusals(result):
    parts = [part for message in result.new_messages() for part in message.parts]
    return [part.content for part in parts if getattr(part, "outcome", None) == "failed"]


def test_the_model_is_refused_told_why_and_then_allowed(gate, shop, paid):
    result = run(GatedToolset(shop, gate), [refund(80)], [refund(80)], [LOOK], [refund(80)], [refund(60)])
    first, _, third = refusals(result)
    assert "get_order" in first
    assert "within the order's total" in third
    assert paid == [60]


def test_parallel_refunds_share_one_limit(gate, shop, paid):
    run(GatedToolset(shop, gate), [LOOK], [refund(40), refund(41), refund(20)])
    assert sorted(paid) == [20, 40]


def test_history_lasts_for_a_conversation_and_no_longer(gate, shop, paid):
    toolset = GatedToolset(shop, gate)
    first = run(toolset, [LOOK], [refund(40)])
    run(toolset, [refund(40)], [refund(20)], message_history=first.all_messages())
    run(toolset, [refund(1)])
    assert paid == [40, 20]


def test_a_lookup_that_raises_is_not_ok_and_allows_nothing(gate, shop, paid):
    toolset = GatedToolset(shop, gate)
    result = run(toolset, [("get_order", {"id": "B2"})], [refund(1, id="B2")])
    assert [call["ok"] for call in toolset.conversations[result.conversation_id].calls] == [False]
    assert paid == []


def test_what_is_checked_is_what_the_tool_gets(gate, shop, paid):
    by_default, twice = ("refund", {"id": "A1"}), ("refund", '{"id": "A1", "amount": 99, "amount": 1}')
    first, second = refusals(run(GatedToolset(shop, gate), [LOOK], [by_default], [twice], [refund("5")]))
    assert "args.amount is 100" in first
    assert "given twice" in second
    assert paid == [5]


def test_a_tool_that_takes_one_model_is_checked_by_its_fields(gate, paid):
    class Refund(BaseModel):
        id: str
        amount: int

    toolset = FunctionToolset([get_order])

    @toolset.tool_plain(name="refund")
    def pay(request: Refund) -> None:
        paid.append(request.amount)

    run(GatedToolset(toolset, gate), [LOOK], [refund(61)], [refund(60)])
    assert paid == [60]


def test_a_call_that_waits_for_approval_counts_once(gate, shop, paid):
    toolset = GatedToolset(shop.approval_required(lambda ctx, tool, args: tool.name == "refund"), gate)
    first = run(toolset, [LOOK], [refund(60)])
    assert paid == []
    run(
        toolset,
        message_history=first.all_messages(),
        deferred_tool_results=first.output.build_results(approve_all=True),
    )
    assert paid == [60]


def test_it_does_not_start_if_an_action_names_no_tool(gate, shop):
    with pytest.raises(InputError, match=r"names no tool: `refund` \(did you mean `refunds`"):
        run(GatedToolset(shop.renamed({"refunds": "refund"}), gate))
