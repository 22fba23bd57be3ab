"""The buttons of the Play step."""


def press(director, **button):
    return director.client.post(f"/en/admin/avond/{director.evening.id}/spelen/", button, follow=True)
