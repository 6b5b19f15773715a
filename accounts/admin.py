from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest

from accounts import limits, services
from accounts.models import Player
from gofish_api.api.addresses import limited_address
from gofish_api.api.fields import name_fault
from gofish_api.api.problems import Problem


class LimitedLogin(AdminAuthenticationForm):
    """The admin's sign-in counts against the same limits as the API's."""

    def clean(self) -> dict[str, Any]:
        assert self.request
        username = self.cleaned_data.get("username", "")
        try:
            with limits.password_guess(limited_address(self.request.META), username):
                return super().clean()
        except Problem as problem:
            raise forms.ValidationError(problem.document.detail) from None


admin.site.login_form = LimitedLogin
admin.site.site_header = admin.site.site_title = "Go Fish"


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if fault := name_fault(name):
            raise forms.ValidationError(fault)
        return name


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PlayerForm
    list_display = ["id", "name", "username", "email", "kind", "is_active", "created_at"]
    list_filter = ["kind", "is_active"]
    search_fields = ["=id", "name", "username", "email"]
    ordering = ["-created_at"]
    fields = ["id", "kind", "name", "username", "email", "is_active", "created_at"]
    readonly_fields = ["id", "kind", "username", "email", "created_at"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return (obj is None or obj.kind != Player.Kind.DELETED) and super().has_change_permission(
            request, obj
        )

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        services.moderate(obj.id, name=obj.name, is_active=obj.is_active)
