# When a shop's agent may refund an order. Model-written.
actions:
  refund:
    with:
      order: last(c.result for c in calls if c.name = "get_order" and c.args.id = args.id)
    requires:
      - {id: positive, formula: args.amount > 0, message: A refund is more than nothing.}
      - {id: delivered, formula: order.status = "delivered", message: Only a delivered order is refunded.}
      - id: within_total
        formula: args.amount + sum(c.args.amount for c in calls if c.name = "refund" and c.args.id = args.id) <= order.total
        message: Refunds together stay within the order's total.
