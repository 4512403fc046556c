# Feats of the Old Tenant's lair.
area: feats-lair
name: Feats of the lair
optional: true

feats:
  - id: tenant
    name: Vacant Possession
    goal: Kill the Old Tenant, under the mine (a group, at skill 90).
    if: killed("lair:old-tenant") or done("lair:notice")
    text: It will not be getting its deposit back.
    title: the Evictor
  - id: saviour
    after: tenant
    name: The Root of the Matter
    goal: Finish Notice to Quit, and free the oak's root.
    if: done("lair:notice")
    text: A long way off, and a long way up, a pail runs over.
    title: ", saviour of the oak"
