"""`spades migrate` and `reshard`."""

import typer

from spades_cli.settings import settings_and_logs


def migrate() -> None:
    """Bring the schemas at SPADES_DATABASE_URL up to date, for `spades serve`."""
    import asyncio

    from spades_cluster.start_and_migrate import migrate_all, migrate_shard_databases

    settings = settings_and_logs()
    asyncio.run(migrate_shard_databases(settings))
    asyncio.run(migrate_all(settings.required("database_url")))
    typer.echo("The schemas are up to date.")


def reshard() -> None:
    """Spread the engine's games over its database servers. Stop the engines first."""
    import asyncio

    from spades_cluster.start_and_migrate import reshard_engine

    settings = settings_and_logs()
    moved, servers = asyncio.run(reshard_engine(settings)), len(settings.engine_database_urls)
    typer.echo(f"Games moved: {moved:,}. Servers in use: {servers}. Start the engines.")
