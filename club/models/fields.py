from typing import TYPE_CHECKING, Any

from django.db import models

from club.formats.names import fold

if TYPE_CHECKING:
    TextField = models.TextField[str, str]
else:
    TextField = models.TextField


class FoldedNameField(TextField):
    """A player's name as Dutch lists file it (Jan de Vries under V), without case or accents.

    SQLite sorts `Zwart` before `de Vries` and does not find `Éva` under `eva`. Like `auto_now`, this is filled on
    every save and bulk insert.
    """

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = fold(f"{model_instance.surname} , {model_instance.first_name} {model_instance.infix}")
        setattr(model_instance, self.attname, key)
        return key
