// Plays, lists and replays a game with the default client's models, which write and check every body.
// Its transport needs OkHttp 4, and Debian has 3, so `call` sends them.
// Prints the game's id, then the fields of a player that the client did not know.
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.openapitools.client.JSON;
import org.openapitools.client.model.*;

public class PlayWithModels {
    static final HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    static String origin, token;

    public static void main(String[] arguments) throws Exception {
        origin = arguments[0];
        token = call("/auth/guest", new GuestRequest().name("Zoë"), Session.class).getToken();

        var waiting = call("/games", new GameRequest().maxPlayers(2), Game.class);
        assert waiting.getStatus() == Game.StatusEnum.WAITING : waiting;

        var settings = new GameRequest().maxPlayers(2).addBotsItem(GameRequest.BotsEnum.EASY);
        var game = call("/games", settings.botSeconds(0.0), Game.class);
        var path = "/games/" + game.getId();
        while (game.getStatus() == Game.StatusEnum.PLAYING) {
            var can = game.getYou().getCanAsk();
            if (can == null) {
                game = call(path + "/events?wait=30&after=" + game.getSeq(), null, Update.class).getGame();
            } else {
                var rank = can.getRanks().get(can.getNumber() % can.getRanks().size());
                var ask = new MoveRequest().number(can.getNumber()).target(can.getTargets().get(0));
                game = call(path + "/moves", ask.rank(rank.toString()), MoveResult.class).getGame();
            }
        }
        var events = call(path + "/events?after=0", null, Update.class).getEvents();
        assert events.get(0).getSeq() == 1 : events;

        var frames = call(path + "/replay", null, Replay.class).getFrames();
        var scores = frames.get(game.getMoves()).getSeats().stream().map(FrameSeat::getScore).toList();
        assert scores.equals(game.getResult().getScores()) : scores;

        var ids = call("/me/games", null, GamePage.class).getResults().stream().map(Game::getId).toList();
        assert ids.size() == 2 && ids.containsAll(List.of(game.getId(), waiting.getId())) : ids;
        var leave = request("/games/" + waiting.getId() + "/players/" + waiting.getHost()).DELETE();
        var left = http.send(leave.build(), HttpResponse.BodyHandlers.ofString());
        assert left.statusCode() == 204 : left.body(); // or another test's quick match could find it

        var problem = call("/games", new GameRequest().maxPlayers(7), ProblemDocument.class);
        assert problem.getCode().equals("invalid_request") : problem;
        assert problem.getErrors().get(0).getPointer().equals("/max_players") : problem;
        assert problem.getErrors().get(0).getParams().containsValue(6.0) : problem;

        var player = game.getSeats().get(game.getYou().getSeat()).getPlayer();
        assert player.getName().equals("Zoë") : player;
        Map<String, Object> unknown = player.getAdditionalProperties();
        System.out.println(game.getId() + " " + (unknown == null ? "" : String.join(" ", unknown.keySet())));
    }

    static HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(URI.create(origin + "/api/v1" + path));
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    static <T> T call(String path, Object body, Class<T> model) throws Exception {
        var request = request(path);
        if (body != null) {
            request.header("Content-Type", "application/json");
            request.POST(HttpRequest.BodyPublishers.ofString(JSON.serialize(body)));
        }
        var answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assert (answer.statusCode() >= 400) == (model == ProblemDocument.class) : answer.body();
        return JSON.deserialize(answer.body(), model);
    }
}
