from django.http import HttpResponse
from rest_framework.request import Request

from accounts import passwords, services
from accounts.api import inputs
from accounts.api.authentication import CallerView
from accounts.api.shapes import EXAMPLE_GUEST, EXAMPLE_MEMBER, Me, Session
from accounts.models import Player
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation

_EXAMPLE_TOKEN = "gf_an-example-token"


class AuthView(CallerView):
    tag = "accounts"


def _signed_in(token: str, player: Player, status: int) -> HttpResponse:
    return answer(Session(token, Me.of(player)), status)


class Guest(AuthView):
    @Operation(
        "createGuest",
        "Become a guest",
        {201: Answer("The new guest.", Session(_EXAMPLE_TOKEN, EXAMPLE_GUEST))},
        "rate_limited",
        body=inputs.GuestRequest(),
    )
    def post(self, request: Request) -> HttpResponse:
        """The quickest way in. The token is the guest's only key, so keep it."""
        return _signed_in(*services.create_guest(self.address, **self.body), status=201)


class Register(AuthView):
    @Operation(
        "register",
        "Become a member",
        {201: Answer("The new member.", Session(_EXAMPLE_TOKEN, EXAMPLE_MEMBER))},
        "username_taken rate_limited",
        body=inputs.RegisterRequest(),
    )
    def post(self, request: Request) -> HttpResponse:
        """Sent with a guest's token, it upgrades that guest: the id, the games and the old token all stay."""
        return _signed_in(*services.register(self.address, self.caller_if_any, **self.body), status=201)


class Login(AuthView):
    @Operation(
        "logIn",
        "Sign in",
        {200: Answer("A token for this device.", Session(_EXAMPLE_TOKEN, EXAMPLE_MEMBER))},
        "bad_credentials rate_limited",
        body=inputs.LoginRequest(),
    )
    def post(self, request: Request) -> HttpResponse:
        """Other devices stay signed in."""
        return _signed_in(*services.log_in(self.address, **self.body), status=200)


class Logout(AuthView):
    @Operation("logOut", "Sign out", {204: Answer("Ended.")}, body=inputs.LogoutRequest(), needs_token=True)
    def post(self, request: Request) -> HttpResponse:
        """Ends this token, with its tickets and streams. A guest cannot sign in again."""
        services.log_out(self.caller, **self.body)
        return answer(status=204)


class PasswordChange(AuthView):
    @Operation(
        "changePassword",
        "Change your password",
        {204: Answer("Changed.")},
        "bad_credentials members_only rate_limited",
        body=inputs.PasswordChangeRequest(),
        needs_token=True,
    )
    def post(self, request: Request) -> HttpResponse:
        """Ends every token but this one."""
        passwords.change(self.address, self.caller, **self.body)
        return answer(status=204)


class PasswordReset(AuthView):
    @Operation(
        "requestPasswordReset",
        "Ask for a reset mail",
        {202: Answer("If a member has this address, a mail is on its way.")},
        "rate_limited",
        body=inputs.PasswordResetRequest(),
    )
    def post(self, request: Request) -> HttpResponse:
        """The answer is the same whether or not the address is known."""
        passwords.request_reset(self.address, **self.body)
        return answer(status=202)


class PasswordResetConfirm(AuthView):
    @Operation(
        "confirmPasswordReset",
        "Set a new password",
        {204: Answer("Set. Sign in with it.")},
        body=inputs.PasswordResetConfirmRequest(),
    )
    def post(self, request: Request) -> HttpResponse:
        """Ends every token. A reset token works once, within an hour; otherwise it is `invalid_request`."""
        passwords.confirm_reset(**self.body)
        return answer(status=204)
