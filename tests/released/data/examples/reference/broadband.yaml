# `familiarity` is the share of users who know the term. Only simulations read it.
entities:
  socket: {jargon: phone socket, familiarity: 0.9, type: plate, colour: white, shape: square}
  adaptor: {jargon: power adaptor, familiarity: 0.75, type: plug, colour: black}
  router: {jargon: router, familiarity: 0.6, type: box, colour: black, size: large}
  ethernet: {jargon: Ethernet cable, familiarity: 0.45, type: cable, colour: yellow}
  lead: {jargon: broadband cable, familiarity: 0.35, type: cable, colour: white}
  filter: {jargon: broadband filter, familiarity: 0.25, type: box, colour: white, size: small}
  modem: {jargon: modem, familiarity: 0.55, type: box, colour: white, size: large}
  port: {jargon: ADSL port, familiarity: 0.1, type: hole, colour: grey}
