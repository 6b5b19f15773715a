// Plays, lists and replays a game through the `dart` client.
// Prints the game's id, then the fields of a player that the client did not know.
import 'dart:convert';

import 'package:openapi/api.dart';

Future<void> main(List<String> arguments) async {
  final anyone = ApiClient(basePath: arguments[0]);
  final session = (await AccountsApi(anyone).createGuest(guestRequest: GuestRequest(name: 'Zoë')))!;
  final client = ApiClient(basePath: arguments[0], authentication: HttpBearerAuth()..accessToken = session.token);
  final lobby = LobbyApi(client), following = FollowingApi(client);

  final waiting = (await lobby.createGame(gameRequest: GameRequest(maxPlayers: 2)))!;
  assert(waiting.status == GameStatusEnum.waiting, waiting);

  final settings = GameRequest(maxPlayers: 2, bots: [GameRequestBotsEnum.easy], botSeconds: 0);
  var game = (await lobby.createGame(gameRequest: settings))!;
  while (game.status == GameStatusEnum.playing) {
    final can = game.you!.canAsk;
    if (can == null) {
      game = (await following.getEvents(game.id, after: game.seq, wait: 30))!.game;
    } else {
      final rank = can.ranks[can.number % can.ranks.length];
      final ask = MoveRequest(number: can.number, target: can.targets[0], rank: '$rank');
      game = (await MovesApi(client).makeMove(game.id, ask))!.game;
    }
  }
  final events = (await following.getEvents(game.id, after: 0))!.events;
  assert(events.first.seq == 1, events);

  final frames = (await ReplayApi(client).getReplay(game.id))!.frames;
  final scores = [for (final seat in frames[game.moves].seats) seat.score];
  assert('$scores' == '${game.result!.scores}', scores);

  final listed = (await following.listMyGames(status: ['waiting', 'finished']))!;
  final ids = {for (final each in listed.results) each.id};
  assert(ids.length == 2 && ids.containsAll([game.id, waiting.id]), ids);
  await lobby.removePlayer(waiting.id, waiting.host); // or another test's quick match could find it

  try {
    await lobby.createGame(gameRequest: GameRequest(maxPlayers: 7));
    throw StateError('nothing was thrown');
  } on ApiException catch (refusal) {
    final problem = ProblemDocument.fromJson(jsonDecode(refusal.message!))!;
    assert(problem.code == 'invalid_request', problem);
    assert(problem.errors.first.pointer == '/max_players', problem);
    assert(problem.errors.first.params.containsValue(6), problem);
  }

  final answer = await lobby.getGameWithHttpInfo(game.id);
  final unchanged = await lobby.getGame(game.id, ifNoneMatch: answer.headers['etag']);
  assert(unchanged == null, unchanged);

  // These models drop what they do not know, so it is read from the answer itself.
  final seat = game.you!.seat;
  final Map<String, dynamic> sent = jsonDecode(answer.body)['seats'][seat]['player'];
  final player = game.seats[seat].player;
  assert(player.name == 'Zoë', player);
  print([game.id, ...sent.keys.toSet().difference(player.toJson().keys.toSet())].join(' '));

  anyone.client.close();
  client.client.close();
}
