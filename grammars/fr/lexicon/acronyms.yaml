# Acronyms and institutions (model-labelled). A capitalized bare string is a name, so each is listed
# as a name with its article, and as a noun for plans that count or describe it.

lexicon:
  noun:
    - all: {gender: masculine}
      words: [ADN, ARN, AVC, BTP, BTS, CA, CAP, CD, CDD, CDI, CEA, CERN, CHR, CHU, CICR, CIO, CNES,
        CNRS, CO2, CPU, CRM, CSA, CSE, CSV, CV, DNS, DPE, DUT, DVD, EBITDA, ECG, EEG, EHPAD, ERP,
        FBI, FMI, G20, G7, GIEC, GPL, GPS, GPU, HCR, HLM, HTML, IBAN, IFI, IMC, INRAE, INSEE,
        INSERM, IPC, ISF, JSON, KPI, MEDEF, MMS, OGM, OL, OM, PACS, PC, PCF, PDF, PEA, PEL, PER,
        PIB, PLU, PNB, PS, PSG, PV, QCM, QI, RER, RGPD, RIB, RN, RNB, RSA, SAMU, SDK, SIREN, SIRET,
        SLA, SMIC, SQL, SSD, SUV, TAEG, TDAH, TER, TGV, UNICEF, VIH, VPN, VTT, XML]
    - all: {gender: feminine}
      words: [AFP, AIEA, AMF, AOC, AOP, API, APL, ARS, BBC, BCE, BD, BEI, BNF, BPCO, CAF, CFDT, CGT,
        CIA, CNAM, CNIL, CPAM, CRDS, CSG, DLC, ESA, ETI, FAO, FAQ, FDA, FFF, FIFA, HAS, HTA, IA,
        IGP, IP, IRM, IST, IVG, LED, MST, NASA, NBA, NSA, OCDE, OIT, OMC, OMS, ONU, OPA, OPEP, OTAN,
        PCR, PMA, PME, PMI, R&D, RAM, RATP, ROM, RSE, RTT, SA, SARL, SAS, SCI, SCPI, SNCF, TNT, TPE,
        TV, TVA, UE, UEFA, UNESCO, URSSAF, VF, VO, ZAC, ZFE]
    - all: {gender: masculine, human: true, epicene: true}
      words: [CEO, DAF, DG, DJ, DRH, DSI, SDF, VRP]
  name:
    - all: {article: true, human: false, gender: masculine, place_preposition: dans}
      words: [ADN, ARN, AVC, BTP, BTS, CAC 40, CAP, CD, CDD, CDI, CO2, CPU, CRM, CSV, CV, DNS, DPE,
        DUT, DVD, EBITDA, ECG, EEG, ERP, GPL, GPS, GPU, HTML, IBAN, IFI, IMC, IPC, ISF, JSON, KPI,
        MMS, OGM, PACS, PC, PDF, PEA, PEL, PER, PIB, PLU, PNB, PV, QCM, QI, RER, RGPD, RIB, RNB,
        RSA, SDK, SIREN, SIRET, SLA, SMIC, SMS, SQL, SSD, SUV, TAEG, TDAH, TER, TGV, VIH, VPN, VTT,
        XML]
    - all: {article: true, human: false, gender: feminine, place_preposition: dans}
      words: [AOC, AOP, API, APL, BD, BPCO, CRDS, CSG, DLC, ETI, FAQ, HTA, IA, IGP, IRM, IST, IVG,
        LED, MST, ONG, OPA, PCR, PMA, PME, PMI, R&D, RAM, ROM, RSE, RTT, SARL, SCI, SCPI, TNT, TPE,
        TV, TVA, URL, VF, VO, ZAC, ZFE]

    # Organizations take "à".
    - all: {article: true, human: false, gender: masculine, place_preposition: à}
      words: [Barça, Bundestag, CEA, CERN, CHR, CHU, CICR, CIO, CNES, Conseil constitutionnel,
        Conseil d'État, Conseil d’État, CSA, CSE, EHPAD, G20, G7, GIEC, Giec, HCR, INRAE, INSEE,
        Insee, INSERM, Kremlin, MEDEF, Medef, OL, OM, Parlement européen, PCF, Pentagone, PS, PSG,
        Real Madrid, RN, SAMU, Sénat, Tour de France, UNICEF, Unicef]
    - all: {article: true, human: false, gender: feminine, place_preposition: à}
      words: [AFP, AIEA, AMF, ARS, Assemblée nationale, Banque de France, Banque mondiale, BBC, BCE,
        BEI, BNF, CAF, CFDT, CGT, CNAM, CNIL, Commission européenne, CPAM, Croix-Rouge, ESA, FAO,
        FDA, Fed, FFF, FIFA, HAS, Ligue 1, Maison-Blanche, NBA, NSA, OCDE, OIT, OMC, OPEP, Otan,
        Sécurité sociale, UEFA, Unesco, URSSAF, Urssaf]
