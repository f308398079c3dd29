using System;
using System.Linq;
using Duskhold;

/// <summary>Runs the C# movement on a script from standard input, and prints each result.</summary>
static class Replay
{
    static void Main()
    {
        FloorPlan plan = null;
        var body = new Body();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] words = line.Split(' ').Skip(1).ToArray();
            Func<int, double> number = index => double.Parse(words[index]);
            switch (line.Split(' ')[0])
            {
                case "plan":
                    plan = new FloorPlan(words);
                    break;
                case "place":
                    body = new Body { X = (int)number(0), Y = (int)number(1) };
                    break;
                case "walk":
                    Movement.Walk(plan, ref body, number(0), number(1), number(2));
                    Console.WriteLine($"{body.X} {body.Y} {body.CarryX} {body.CarryY}");
                    break;
                case "horror":
                    Console.WriteLine(Speed.Of(Filled<HorrorPlayer>(words), bool.Parse(words[0])));
                    break;
                case "survival":
                    Console.WriteLine(Speed.Of(Filled<SurvivalPlayer>(words), bool.Parse(words[0])));
                    break;
            }
        }
    }

    static T Filled<T>(string[] words) where T : new()
    {
        var player = new T();
        foreach (string[] pair in words.Skip(1).Select(word => word.Split('=')))
        {
            var field = typeof(T).GetField(pair[0]);
            field.SetValue(player, Convert.ChangeType(pair[1], field.FieldType));
        }
        return player;
    }
}
