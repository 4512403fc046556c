friends:
  most: 50
