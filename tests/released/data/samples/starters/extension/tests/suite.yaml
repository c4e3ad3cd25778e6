as in the base grammar:
  - plan: {verb: receive, recipient: Ana, theme: parcel}
    text: Ana receives the parcel.
  - plan: {verb: go, agent: we, mood: imperative}
    text: Let us go.
  - plan: {verb: hope, agent: we, content: {verb: win, agent: Ana}}
    text: We hope that Ana wins.
  - plan: {existential: true, theme: cat}
    text: There is a cat.
