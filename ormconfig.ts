// The server's database, for the `migration:` scripts in package.json and for TypeORM's command line.
import { loadSettings } from "./src/server/settings.ts";
import { createDataSource } from "./src/storage/data-source.ts";
import { createPrivateFile } from "./src/storage/migrate.ts";

const settings = loadSettings();
if (!settings.databaseUrl) createPrivateFile(settings.dataDir);

export default createDataSource(settings, "migrating");
