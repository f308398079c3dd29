using System;
using System.Linq;
using Colyseus.Schema;
using Wire = Colyseus.Schema.Type;

/// <summary>Prints every schema field as the SDK finds it: by reflection on the compiled classes.</summary>
static class ListFields
{
    static void Main()
    {
        foreach (var type in typeof(ListFields).Assembly.GetTypes().Where(type => type.IsSubclassOf(typeof(Schema))))
        {
            foreach (var field in type.GetFields())
            {
                var wire = (Wire)field.GetCustomAttributes(typeof(Wire), true).Single();
                if (wire.ChildType != null && wire.ChildType != field.FieldType) throw new Exception(field.Name);
                string detail = wire.FieldType == "quantized"
                    ? $"{wire.QuantizeMin},{wire.QuantizeMax},{wire.QuantizeBits},{(wire.QuantizeWrap ? 1 : 0)}"
                    : wire.ChildPrimitiveType ?? "-";
                Console.WriteLine($"{type.Name} {wire.Index} {field.Name} {wire.FieldType} {detail} {NameOf(field.FieldType)}");
            }
        }
    }

    static string NameOf(System.Type type) =>
        type.IsGenericType ? $"{type.Name.Split('`')[0]}<{type.GetGenericArguments()[0].Name}>" : type.Name;
}
