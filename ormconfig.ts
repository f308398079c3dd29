// For TypeORM's command line: node --import tsx node_modules/typeorm/cli.js -d ormconfig.ts migration:show
import { loadSettings } from "./src/server/settings.ts";
import { createDataSource } from "./src/storage/data-source.ts";

export default createDataSource(loadSettings(), "migrating");
