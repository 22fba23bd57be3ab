"""Django's own texts for which our catalogue has other Dutch. Naming them here keeps them in that catalogue.

Django's Dutch puts "de" or "deze" with any model's name, which is wrong for "het seizoen" and "het vaste paar". Ours
uses no article, so that it also fits a model that is added later.
"""

from django.utils.translation import gettext_noop

AROUND_A_MODELS_NAME = [
    gettext_noop("The {name} “{obj}” was added successfully."),
    gettext_noop("The {name} “{obj}” was added successfully. You may add another {name} below."),
    gettext_noop("The {name} “{obj}” was changed successfully."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may add another {name} below."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below."),
    gettext_noop("The %(name)s “%(obj)s” was deleted successfully."),
    gettext_noop("You may edit it again below."),
    gettext_noop("%(name)s with ID “%(key)s” doesn’t exist. Perhaps it was deleted?"),
    gettext_noop("Cannot delete %(name)s"),
    gettext_noop("View %s"),
]
# These speak of objects, items and staff, or of logging out in the word that bridge players use for signing off.
IN_JARGON = [
    gettext_noop("Items must be selected in order to perform actions on them. No items have been changed."),
    gettext_noop("Select all objects on this page for an action"),
    gettext_noop("Select this object for an action - {}"),
    gettext_noop("Save and add another"),
    gettext_noop("Save and continue editing"),
    gettext_noop("Log out"),
    gettext_noop(
        "Please enter the correct %(username)s and password for a staff account. "
        "Note that both fields may be case-sensitive."
    ),
]
