# The market, which sells players' goods while they are away. It trades wherever there is a bank.
market:
  fee: 5
  lasts: 336h
  lots: 10
  lot_size: 10
  size: 300
  dearest: 1000000
