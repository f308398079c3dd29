using System.Collections.Generic;

namespace Duskhold
{
    /// <summary>Something that a client sends. Give the SDK the result of <see cref="ToDictionary"/>.</summary>
    public abstract class Payload
    {
        /// <summary>The fields that are set, under the names that the server expects.</summary>
        public Dictionary<string, object> ToDictionary()
        {
            var fields = new Dictionary<string, object>();
            PutFields(fields);
            return fields;
        }

        protected virtual void PutFields(Dictionary<string, object> fields) { }

        protected static void Put(Dictionary<string, object> fields, string name, object value)
        {
            if (value != null) fields[name] = value;
        }
    }

    /// <summary>The payload of a request, with the request's name.</summary>
    public abstract class Command : Payload
    {
        public abstract string Name { get; }
    }

    /// <summary>A command whose reply is read into a <typeparamref name="TReply"/>.</summary>
    public abstract class Command<TReply> : Command { }
}
