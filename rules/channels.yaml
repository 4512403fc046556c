# Each channel is a verb. One with a role does not exist for those below it.
channels:
  chat: {about: Talk about anything., synonyms: [gossip, ooc]}
  newbie: {about: "Ask for help, or give it.", synonyms: [question]}
  trade: {about: Buy and sell among players., synonyms: [auction]}
  wiznet: {about: The staff's own channel., role: builder}
