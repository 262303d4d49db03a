from spades_cli.main import app

app(prog_name="spades")
