"""The words of points tables, in the commoner languages. A word that is not here leads to a question."""

import re
import unicodedata
from functools import lru_cache

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.column_names import loosely

_has_letter = re.compile(r"[^\W\d_]|%").search


@lru_cache(maxsize=4096)
def word(cell: str) -> str:
    """A cell without its case, spacing, accents, punctuation or plural s."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", loosely(cell).replace("%", "pct"))).removesuffix("s")


def words_in(cell: str) -> set[str]:
    """Each word of a cell, and each pair of neighbours as one."""
    parts = re.findall(r"[^\W\d_]+|%", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell))
    return {word("".join(parts[at : at + length])) for at in range(len(parts)) for length in (1, 2)}


def mentions(cell: str, known: frozenset[str]) -> bool:
    if not _has_letter(cell):
        return False
    # Chinese and Japanese have no spaces between words.
    return bool(words_in(cell) & known) or any(one >= "\u3000" and one in word(cell) for one in known)


def _words(listed: str) -> frozenset[str]:
    return frozenset(map(word, listed.split()))


POINTS = _words(
    "points score pts punkte puntos puntaje puntuación pontos pontuação punti punteggio punten punkty puan điểm "
    "балл баллы 得分 分数 评分 分值 分數 点数 スコア 配点 점수"
)
EXTREMES = _words("min minimum max maximum")
REVISED = _words("final adjusted revised approved override")
# The usual names of each column: first the sure ones, then those that count only if no sure one is there.
COLUMNS = {
    "feature": (
        _words("original_feature_name"),
        _words(
            "feature variable var characteristic predictor feature_name variable_name var_name characteristic_name "
            "predictor_name merkmal caractéristique característica variável variabile variabele zmienna переменная "
            "признак 变量 变量名 变量名称 特征 特征名 特征名称 變數 変数 変数名 변수 변수명"
        ),
        _words("name field field_name factor column input attribute"),
    ),
    "bin": (
        _words(
            "bin bin_label bin_range interval range band bucket ausprägung intervall modalité intervalle tranche rango "
            "intervalo tramo faixa интервал диапазон 分箱 区间 分箱区间 变量分箱 區間 区分 구간"
        ),
        _words(
            "value attribute category categories level label condition atributo categoría valor valeur wert "
            "значение 取值"
        ),
        _words("group class binning klasse classe"),
    ),
    "points": (POINTS | _words("scorecard_points score_points partial_score bin_score bin_points 对应分数"),),
    "min": (_words("min min_value minimum lower lower_bound lower_limit low from bin_min left von desde от 下限"),),
    "max": (_words("max max_value maximum upper upper_bound upper_limit high to bin_max right bis hasta до 上限"),),
    "woe": (_words("woe weight_of_evidence woe值"),),
    "reason": (_words("reason reason_code"),),
    "count": (_words("count"),),
    "check": (_words("to_check"),),
}
# Columns that describe a bin or a feature, and so do not bear on a score.
STATISTICS = _words(
    "count n total good bad event nonevent pos neg rate badprob posprob distr distribution share percent percentage "
    "pct iv js ks gini auc lift woe information_value coefficient coef coeff beta estimate std p_value pvalue vif "
    "obs observations freq frequency accounts applicants records cases pd odds "
    "bin_id index unnamed 系数 样本 占比 坏账率 序号 iv值"
)
REMARKS = _words(
    "description desc meaning definition comment note remark type dtype breaks is_special beschreibung "
    "descripción descrição libellé описание 说明 含义 描述 备注 解释 类型"
)
WEIGHTS = _words("weight weighting weightage multiplier factor gewicht gewichtung poids peso ponderación вес 权重")
SEGMENTS = _words("segment model scorecard product portfolio population version segmento сегмент 客群 模型")

# The first mean the points that every score starts from. The others may also be a feature, or a model's term.
BASE_POINTS = _words(
    "base_points base_score base_value const_score constant_score initial_score initial_points starting_score "
    "starting_points basispunkte grundpunkte points_de_base score_de_base puntaje_base puntos_base pontuação_base "
    "базовый_балл 基准 基础分 基础分数 基准分 基准分数 初始分 基礎点 기본점수"
)
SURE_BASE = BASE_POINTS | _words("intercept intercepto 截距 截距项")
BASE = SURE_BASE | _words("base baseline const constant offset konstante constante константа 常数 常数项")
SCALING = _words("pdo odds to_double")
# What stands beside a card in many a workbook.
CUT_OFFS = _words("cutoff threshold pass_mark")
SETTINGS = CUT_OFFS | _words("scaling parameters settings decision")
METADATA = _words("version page date year id rows records count sample_size 版本 日期")
ANCHORS = _words("base_score 基准分 基准分数")
TOTALS = _words("total grand_total subtotal sum summe gesamt итого всего 合计 总计 小计 合計")

MISSING = _words(
    "missing missing_values null nan is_null is_missing is_na sysmis system_missing fehlend manquant manquante "
    "valeur_manquante faltante faltantes nulo ausente mancante пропуск пропуски 缺失 缺失值 空值 欠損 欠損値 결측"
)
# A note or a comment with one of these may change a score.
RULES = MISSING | _words(
    "decline declined reject rejected knockout knock_out override add subtract deduct multiply multiplied divide "
    "divided bonus penalty cap capped floored"
)
# Among numbers these mean a missing value. Among categories they may be one.
MISSING_LIKE = _words(
    "na none nil nat miss blank empty unknown unk undefined unspecified no_information no_info no_data no_value "
    "no_answer no_match no_hit no_record "
    "not_available not_applicable not_given not_known not_provided not_specified not_stated unbekannt "
    "keine_angabe ka leer inconnu non_renseigné vide desconocido sin_dato sin_información vacío não_informado "
    "sem_informação nd aucun kosong onbekend brak brak_danych нет_данных неизвестно пусто 未知 空 不明"
)
ZERO_LIKE = _words("none nil aucun")
SPECIAL = _words("special special_code special_value 特殊值")
CATCH_ALLS = _words("else otherwise all_other all_other_values any_other anything_else everything_else unseen")
CATCH_ALL_LIKE = _words(
    "other rest rare remainder remaining default neutral all any sonstige sonst "
    "andere autre otro otra resto outro demais altro overig "
    "прочее другое иное 其他 其它 その他 기타"
)

UNITS = {
    spelling: spellings.split()[0]
    for spellings in (
        "years year yrs yr y jahre jahr ans an años año anos ano лет года год 岁 歳 年",
        "months month mths mos mo monate monat mois meses mes мес 个月 月",
        "weeks week wks",
        "days day d tage jours días dias дней 天 日",
        "times time 次",
        "usd dollars",
        "eur euro euros",
        "gbp",
        "dm",
        "元 円",
        "руб",
    )
    for spelling in spellings.split()
}
POWERS_OF_TEN = {"k": 3, "thousand": 3, "千": 3, "万": 4, "million": 6, "mn": 6, "mio": 6}


def means_missing(label: str) -> bool:
    text = label.strip().lower()
    return text in ("", "(blank)", "<na>", "<undefined>") or (word(text) in MISSING and not re.search(r"[!=≠]", text))


def may_mean_missing(label: str) -> bool:
    if label[-1:].isdigit():
        return False
    is_dash = not label.strip(" -–—/")
    return is_dash or label.strip().lower() in MISSING_TOKENS or word(label) in MISSING_LIKE or means_missing(label)
