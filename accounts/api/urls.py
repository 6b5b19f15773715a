from django.urls import path

from accounts.api import views

urlpatterns = [
    path("guest", views.Guest.as_view()),
    path("register", views.Register.as_view()),
    path("login", views.Login.as_view()),
    path("logout", views.Logout.as_view()),
    path("password", views.PasswordChange.as_view()),
    path("password-reset", views.PasswordReset.as_view()),
    path("password-reset/confirm", views.PasswordResetConfirm.as_view()),
]
