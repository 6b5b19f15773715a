from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.site.view_count import count_public_views
from gofish_api import urls

count_public_views()


class Empty(APIView):
    permission_classes = []

    def post(self, request: Request) -> Response:
        return Response({})


urlpatterns = [path("api/v1/empty", Empty.as_view()), *urls.urlpatterns]
