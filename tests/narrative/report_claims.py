"""Extracts the numbers, names, periods and directions of a report in each bundled language."""

import re
from calendar import month_name
from fractions import Fraction

MONTHS = {
    "en": " ".join(month_name),
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre"
    " diciembre",
}
# The cardinals and ordinals from 2. The word for 1 is also an article.
NUMERALS = {
    "en": "two|second|both three|third four(th)? five|fifth six(th)? seven(th)? eighth? nine|ninth"
    " ten(th)? eleven(th)? twelve|twelfth",
    "fr": "deux(ième)? trois(ième)? quatr(e|ième) cinq(uième)? six(ième)? sept(ième)? huit(ième)?"
    " neu(f|vième) dix(ième)? onz(e|ième) douz(e|ième)",
    "de": "zwei(ten?)?|beiden? drei|dritten? vier(te)? fünf(te)? sechs(te)? sieb(en|te) achte?"
    " neun(te)? zehn(te)? elf(te)? zwölf(te)?",
    "es": "dos|segundo|ambos tres|tercer c(uatro|uarto) cinco|quinto seis|sexto siete|séptimo"
    " ocho|octavo nueve|noveno diez|décimo once|undécimo doce|duodécimo",
}
SCALES = {
    "en": {"million": 6, "billion": 9, "trillion": 12},
    "fr": {"millions?": 6, "milliards?": 9, "billions?": 12},
    "de": {"Million(en)?": 6, "Milliarden?": 9, "Billion(en)?": 12},
    "es": {"mil millones": 9, "mill(ón|ones)": 6, "bill(ón|ones)": 12},
}
# A "transition" is a verb without a direction, which its two numbers then give.
DIRECTIONS = {
    "en": {
        "up": "rose|increased?|climbed|higher|highest|largest|led|peaked",
        "down": "fell|decreased?|declined|lower|lowest|smallest",
        "flat": "remained|equal|same",
        "overtake": "overtook",
    },
    "fr": {
        "up": r"augmenté|progressé|hausse|supérieur\w*|plus (élevée?|haut|grande|forte)|culminé"
        "|première place",
        "down": r"baissé|diminué|reculé|baisse|inférieur\w*|plus (bas|basse|petite)",
        "flat": r"maintenu\w*|éga\w+|même",
        "overtake": "dépassé",
        "transition": r"passé\w*",
    },
    "de": {
        "up": r"stieg(en)?|erhöhten?|nahm(en)?(?= .*? zu\b)|Anstiegs?|über dem|höchsten|größten"
        "|führte|Höchststand",
        "down": r"sank(en)?|verringerten?|ging(en)?(?= .*? zurück)|Rückgang(e?s)?|unter dem"
        "|niedrigsten|kleinsten",
        "flat": r"unverändert|auf dem|gleich(en)?",
        "overtake": r"zog(?= .*? vorbei)",
    },
    "es": {
        "up": r"subi(ó|eron)|creci(ó|eron)|aument(ó|aron|o)|superior(es)?|más alt[oa]|mayor"
        r"|encabezó|alcanz\w+ el máximo",
        "down": r"baj(ó|aron)|reduj\w+|cay(ó|eron)|descenso|inferior(es)?|más baj[oa]|menor",
        "flat": r"mantuv\w+|igual(es)?|mism[oa]",
        "overtake": "superó",
        "transition": r"pas(ó|aron)",
    },
}
YEARS = frozenset(range(1950, 2030))
GROUP_SEPARATORS = {"en": ",", "fr": "\u202f", "de": ".", "es": "\xa0"}


def extract_claims(text, language, names, current_period):
    """Return the lists of the names, periods, numbers and directions of `text`, each in order.

    `current_period` is the English name of the period that the report is about.
    """
    months = MONTHS[language].split()
    if "Vorjahres" in text:
        month, year = current_period.split()
        base_period = f"{months[list(month_name).index(month) - 1]} {int(year) - 1}"
        text = re.sub(r"Vorjahres\w+", base_period, text)
    separator = re.escape(GROUP_SEPARATORS[language])
    decimal_mark = r"\." if language == "en" else ","
    patterns = {
        "name": "|".join(names),
        "period": rf"(?P<month>{'|'.join(months)}) (?:de )?(?P<year>\d{{4}})",
        "number": rf"(?P<digits>-?\d+(?:{separator}\d{{3}})*(?:{decimal_mark}\d+)?)(?:th|e|\.º)?"
        rf"(?:\s(?P<scale>{'|'.join(SCALES[language])}))?",
        **{f"numeral_{n}": words for n, words in enumerate(NUMERALS[language].split(), 2)},
        **DIRECTIONS[language],
    }
    pattern = "|".join(f"(?P<{kind}>{source})" for kind, source in patterns.items())
    claims = {"names": [], "periods": [], "numbers": [], "directions": []}
    transitions = []
    for match in re.finditer(rf"(?<![\w-])(?:{pattern})(?!\w)", text, re.IGNORECASE):
        kind = match.lastgroup
        if kind == "name":
            claims["names"].append(match[0])
        elif kind == "period":
            claims["periods"].append((int(match["year"]), months.index(match["month"])))
        elif kind == "number":
            digits = re.sub(separator, "", match["digits"]).replace(",", ".")
            scales = SCALES[language].items()
            exponent = sum(n for word, n in scales if re.fullmatch(word, match["scale"] or ""))
            is_percentage = bool(re.match(r"\s?%", text[match.end() :]))
            value = Fraction(digits) * 10**exponent
            # Spanish writes a number of four digits as it writes a year.
            claims["periods" if value in YEARS else "numbers"].append((value, is_percentage))
        elif kind.startswith("numeral_"):
            claims["numbers"].append((int(kind.removeprefix("numeral_")), False))
        else:
            if kind == "transition":
                transitions.append((len(claims["directions"]), len(claims["numbers"])))
            claims["directions"].append(kind)
    for direction_index, number_index in transitions:
        old, new = claims["numbers"][number_index : number_index + 2]
        claims["directions"][direction_index] = "up" if new > old else "down"
    claims["numbers"] = [number for number in claims["numbers"] if number != (1, False)]
    return claims
