// As much of package:http as the generated client names, over dart:io.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

class Client {
  final _client = HttpClient();

  Future<HttpClientResponse> send(AbortableRequest request) async {
    final sent = await _client.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    sent.contentLength = request.bodyBytes.length;
    sent.add(request.bodyBytes);
    return sent.close();
  }

  void close() => _client.close();
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];

  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> fields) => throw UnimplementedError();
}

class Response {
  Response._(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final List<int> bodyBytes;

  static Future<Response> fromStream(HttpClientResponse answer) async {
    final headers = <String, String>{};
    answer.headers.forEach((name, values) => headers[name] = values.join(','));
    return Response._(answer.statusCode, headers, await answer.expand((chunk) => chunk).toList());
  }

  // Latin-1 unless a charset is named, which is what garbles names in the real package.
  String get body {
    final charset = ContentType.parse(headers['content-type'] ?? 'text/plain').charset;
    return (Encoding.getByName(charset) ?? latin1).decode(bodyBytes);
  }
}

class ClientException implements Exception {}

// The rest is for uploads. The API has none, so it has only to compile.

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

abstract class MultipartRequest {
  Map<String, String> get fields;
  Map<String, String> get headers;
  List<MultipartFile> get files;
}

class AbortableMultipartRequest extends AbortableRequest {
  AbortableMultipartRequest(super.method, super.url, {super.abortTrigger});

  Map<String, String> get fields => throw UnimplementedError();
  List<MultipartFile> get files => throw UnimplementedError();
}

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  set contentLength(int length) => throw UnimplementedError();
  EventSink<List<int>> get sink => throw UnimplementedError();
}
