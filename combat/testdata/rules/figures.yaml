# These tests count every point, so they keep to figures that tuning the stock rules does not change.
effects:
  poison: {duration: 12s}
  burning: {duration: 4s}
  blindness: {duration: 4s}
arrows:
  health-steal: {heals: 50}
  sap-steal: {saps: 200, keeps: 50}
