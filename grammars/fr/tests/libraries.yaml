# The rules that this grammar takes from the libraries unchanged.

library rules:
  - {plan: {verb: essayer, mood: imperative, content: {verb: se taire}}, text: Essaie de te taire.}
  - {plan: {existential: true, theme: chat}, text: Il y a un chat.}
  - {plan: {carrier: {and: [Anne, je]}, attribute: prêt}, text: Anne et moi sommes prêts.}
  - plan: {verb: dire, agent: elle, content: {verb: pleuvoir, quote: true}, front: content}
    text: "«\u00a0Il pleut\u00a0», dit-elle."
  - {plan: {value: 4.5, currency: EUR, digits: false}, text: quatre euros et cinquante centimes}
  - {plan: {and: [Dupont et Fils, Renault]}, text: "Dupont et Fils, et Renault"}
