from realizer.common.plural_rules import get_plural_category


def test_a_decimal_can_exceed_the_default_precision():
    assert get_plural_category("1" * 40 + "2.0", "lt") == "other"
    assert get_plural_category("2" * 40 + "1.0", "lt") == "one"
