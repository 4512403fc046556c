# The market trades at every bank, and among Haven's stalls too.
area: market
name: The market
optional: true
market_rooms: ["haven:market"]
