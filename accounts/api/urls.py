from django.urls import path

from accounts.api import views

urlpatterns = [
    path("auth/guest", views.Guest.as_view()),
    path("auth/register", views.Register.as_view()),
    path("auth/login", views.Login.as_view()),
    path("auth/logout", views.Logout.as_view()),
    path("auth/password", views.PasswordChange.as_view()),
    path("auth/password-reset", views.PasswordReset.as_view()),
    path("auth/password-reset/confirm", views.PasswordResetConfirm.as_view()),
]
