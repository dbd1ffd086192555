"""`afvcards webapp`: the site from which a tablet installs the app."""

import sys
from argparse import Namespace

from ui.cli.parser import BadUsage
from ui.web.alone.building import site
from ui.web.alone.building.trial_server import TrialServer


def webapp(args: Namespace) -> None:
    if not (args.output or args.try_it):
        raise BadUsage("Give -o DIR to write the site, or --try to serve it here. See afvcards webapp --help.")
    if args.output:
        site.earlier_files(args.output)  # Refuse a wrong folder before the long part.
    print("Building the web app. The first time, this fetches its packages and takes a minute.", file=sys.stderr)
    files = site.build()
    if args.output:
        site.write(files, args.output)
        print(f"Wrote the site to {args.output}. Publish that folder at an HTTPS address.")
    if args.try_it:
        with TrialServer(files, args.port) as server:
            print(server.address, flush=True)
            print("Only this computer can open it. Ctrl+C stops it.", file=sys.stderr)
            server.serve_forever()
