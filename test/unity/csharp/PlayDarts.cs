using System;
using System.Linq;
using System.Threading.Tasks;
using Colyseus;
using Duskhold;
using DuskholdGames;
using Json = System.Collections.Generic.Dictionary<string, object>;

/// <summary>A user's program on their own bindings and the package. It prints what it sends and what it reads.</summary>
static class PlayDarts
{
    static void Main()
    {
        object answer = new Json();
        Network.Call = (what, body) =>
        {
            if (body is Json fields) Console.WriteLine($"{what} {string.Join(" ", fields.Select(field => $"{field.Key}={field.Value}"))}");
            return Task.FromResult(answer);
        };
        var client = new Client("");
        var room = Darts.Matchmaker.JoinOrCreate(client).Result;
        Darts.Matchmaker.Create(client, new Json { ["private"] = true }).Wait();
        Darts.Matchmaker.Join(client).Wait();
        Darts.Matchmaker.JoinById(client, "AB/C").Wait();
        Darts.Matchmaker.Rejoin(client).Wait();
        new SeatKeeper<DartsState>(client, Darts.Matchmaker).Keep(room);

        answer = new Json
        {
            ["ring"] = "bull",
            ["points"] = (byte)50,
            ["bonus"] = null,
            ["path"] = new object[] { new Json { ["x"] = 0.5, ["path"] = new Json { ["class"] = true } } },
            ["totals"] = new Json { ["ada"] = 5e9 },
            ["unknown"] = 1,
        };
        Darts.ThrowReply reply = room.Request(new Darts.ThrowCommand { power = 3 }).Result;
        int points = reply.points;
        long total = reply.totals["ada"];
        Console.WriteLine($"{reply.ring == Darts.ThrowReply.RingValues.Bull} {points} {reply.bonus.HasValue} {reply.streak.HasValue} {total}");
        Console.WriteLine($"{reply.path[0].x} {reply.path[0].path.@class}");

        answer = new Json { ["playerId"] = "bot" };
        Console.WriteLine(room.Request(new AnyRoom.AddBotCommand()).Result.playerId);
        room.OnMessage(Darts.Messages.RoundOver, round => Console.WriteLine(string.Join("+", round.winners)));
        room.Deliver("round-over", new Json { ["winners"] = new object[] { "ada", "bob" } });
    }
}
