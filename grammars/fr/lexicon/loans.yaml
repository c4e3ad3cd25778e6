# Borrowed and recent nouns of trade, computing, food and sport (model-labelled).

lexicon:
  noun:
    - all: {gender: masculine}
      words: [backend, backlog, bagel, benchmark, bitcoin, brownie, cash-flow, chatbot, cheesecake,
        cluster, commit, connaissement, corner, coronavirus, Covid, covid, Covid-19, covid-19,
        coworking, crumble, dashboard, data center, datacenter, dataset, drive, endpoint, firmware,
        framework, frontend, hash, hat-trick, incoterm, laptop, leasing, log, malware, mercato,
        microservice, middleware, mobil-home, money-time, pacemaker, penthouse, phishing, pipeline,
        play-off, plugin, proxy, ransomware, reporting, rollback, smoothie, spread, stablecoin,
        streaming, swap, tie-break, timeout, tiramisu, tracking, trading, triplex, wok, workflow,
        wrap]
    - all: {gender: feminine}
      words: [blockchain, burrata, comorbidité, cryptomonnaie, fintech, kitchenette, marketplace,
        roadmap, startup, stock-option, supply chain, téléconsultation]
