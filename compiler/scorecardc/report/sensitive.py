"""Whether a value's name, or its categories, suggest a trait that fair-lending rules commonly protect.

Age is left out, since scorecards commonly may use it.
"""

import re
import unicodedata

from scorecardc.card import Card

# For each trait: whole words, without accents, and stems that tell wherever they stand in a name.
_NAMES = {
    "sexual orientation": ("gay lesbian lgbt lgbtq", "sexualorientation sexuality 性取向"),
    "sex": (
        "sex sexe sexo sesso male female woman women genero plec pohlavi kjonn cinsiyet пол salutation",
        "gender geschlecht geslacht 性别 性別 성별",
    ),
    "race or ethnicity": (
        "race races racial raza raca rasse etnia etnie caste tribe hispanic latino minority indigenous aboriginal раса",
        "ethnic ethnie skincolo 种族 種族 民族 人種",
    ),
    "religion": ("faith creed church muslim christian jewish hindu catholic", "religi konfession религи 宗教"),
    "national origin": (
        "foreigner migrant ancestry",
        "nationalit nacionalidad nazionalit nationalorigin citizen immigra birthplace placeofbirth birthcountry "
        "countryofbirth countryoforigin nativecountry foreignworker staatsangeh гражданств национальн 国籍 國籍 籍贯",
    ),
    "marital status": (
        "divorced widow widowed ehestand",
        "marital married marriage civilstatus familystatus estadocivil etatcivil statocivile familienstand 婚姻 婚否",
    ),
    "pregnancy": ("", "pregnan maternity schwanger 怀孕"),
    "disability": ("", "disabilit isdisabled handicap discapacidad behinder инвалид 残疾"),
    "public assistance": ("welfare", "publicassistance foodstamp"),
}
# Two of a trait's categories give it away under any name.
_CATEGORIES = {
    "sex": "male female man woman men women mr mrs ms miss hombre mujer homme femme mannlich weiblich 男 女",
    "race or ethnicity": "asian hispanic latino caucasian african",
    "religion": "christian muslim jewish hindu catholic protestant buddhist sikh",
    "marital status": "married unmarried divorced widowed widow separated 已婚 未婚",
}


def sensitive_values(card: Card) -> dict[str, str]:
    """The trait of each input or derived value that suggests one, whether a feature or only an expression uses it."""
    compared: dict[str, list[str]] = {name: [] for name in card.types}
    for part in (part for term in card.terms.every for part in term.parts() if part.operator in ("=", "<>", "IN")):
        texts = [one.value for one in part.operands if one.operator == "literal" and isinstance(one.value, str)]
        for name in compared.keys() & {name for one in part.operands if one.type == "text" for name in one.names}:
            compared[name] += texts
    listed = {name: list(texts) for name, texts in compared.items()}
    for feature in card.all_features:
        listed[feature.name] += [value for bin in feature.bins for value in bin.values if isinstance(value, str)]
    used = {*card.feature_names, *(name for term in card.terms.every for name in term.names)}
    columns = {one.name: one.column for one in card.all_inputs}
    # An expression picks out one category, which then tells as much as a name does.
    traits = {name: _trait([name, columns.get(name, name), *compared[name]], listed[name]) for name in card.types}
    return {name: trait for name, trait in traits.items() if trait and name in used}


def _trait(names: list[str], values: list[str]) -> str | None:
    for trait, (words, stems) in _NAMES.items():
        for name in map(_words, names):
            if set(_words(words)) & set(name) or any(stem in "".join(name) for stem in _words(stems)):
                return trait
    if {value.casefold() for value in values} == {"m", "f"}:
        return "sex"
    held = {word for value in values for word in _words(value)}
    return next((trait for trait, words in _CATEGORIES.items() if len(held & set(words.split())) > 1), None)


def _words(text: str) -> list[str]:
    """In lower case and without accents. A capital after a small letter starts a word."""
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).casefold())
