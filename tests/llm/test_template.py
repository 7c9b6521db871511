import pytest

from endless_gm.llm.template import ChatTemplate, fill
from endless_gm.schema.model import Message

MESSAGES = [Message("system", "Rules."), Message("user", "{{ 7 * 7 }} \ue0000\ue001")]
EACH = "{% for m in messages %}<{{ m.role }}>{{ m.content }}{% endfor %}"


@pytest.mark.parametrize(
    ("source", "start"),
    [
        (EACH, "<system>Rules.<user>"),
        (
            "{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}" + EACH,
            "<user>Rules.\n\n",
        ),
        (
            "{% for m in messages if m.role != 'system' %}<{{ m.role }}>{{ m.content }}{% endfor %}",
            "<user>Rules.\n\n",
        ),
        ("{% if enable_thinking %}think{% endif %}{{ bos_token }}" + EACH, "<s><system>Rules."),
        (None, "### System\nRules."),
        ("{% broken", "### System\nRules."),
        ("{{ messages.__class__.__mro__ }}" + EACH, "### System\nRules."),
    ],
)
def test_any_template_carries_every_message_as_text(source, start):
    text = fill(ChatTemplate(source, "<s>", "</s>").skeleton(MESSAGES), MESSAGES)
    assert text.startswith(start)
    assert MESSAGES[1].content in text
