using System;
using System.Linq;
using System.Reflection;
using Duskhold;

/// <summary>Prints each command as JSON, with its required fields set and the others left alone.</summary>
static class ListCommands
{
    static void Main()
    {
        foreach (var type in typeof(Command).Assembly.GetTypes().Where(type => !type.IsAbstract && type.IsSubclassOf(typeof(Command))))
        {
            var command = (Command)Activator.CreateInstance(type);
            foreach (var field in type.GetFields().Where(field => field.FieldType == typeof(string)))
            {
                var choices = type.GetNestedType($"{field.Name}Values", BindingFlags.Public | BindingFlags.IgnoreCase);
                field.SetValue(command, choices?.GetFields().Last().GetValue(null) ?? "text");
            }
            var fields = command.ToDictionary().Select(field => $"\"{field.Key}\":{Json(field.Value)}");
            Console.WriteLine($"[\"{type.DeclaringType.Name}\",\"{command.Name}\",{{{string.Join(",", fields)}}}]");
        }
    }

    static string Json(object value) => value is string ? $"\"{value}\"" : value?.ToString().ToLowerInvariant() ?? "null";
}
