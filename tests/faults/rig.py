"""Two nodes on one database, and the ways to hurt them. Each fault returns once its cause has gone."""

import psycopg

from tests.faults.wire import Network
from tests.support.postgres import free_port
from tests.support.servers import eventually

ANSWERS_A_FAULT = 10


class Rig:
    def __init__(self, site, cluster, rng):
        self._site, self._cluster, self._rng = site, cluster, rng
        self.nodes = [self._serve(free_port()) for _ in range(2)]
        self.network = Network([node.port for node in self.nodes])
        self.faults = [self.kill_node, self.kill_both_nodes, self.drop_answers]
        if cluster:
            self.faults += [self.restart_database, self.crash_database, self.cut_listen]

    def kill_node(self):
        self._kill([self._rng.randrange(2)])

    def kill_both_nodes(self):
        self._kill([0, 1])

    def drop_answers(self):
        self.network.answers_to_drop = ANSWERS_A_FAULT
        eventually(lambda: not self.network.answers_to_drop or self.network.abandoned.is_set(), 120)

    def restart_database(self):
        self._cluster.stop("fast")
        self._cluster.start()

    def crash_database(self):
        self._cluster.stop("immediate")
        self._cluster.start()

    def cut_listen(self):
        with psycopg.connect(self._site.database_url, autocommit=True) as database:

            def listening():
                rows = database.execute("SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN %'")
                return {pid for (pid,) in rows}

            cut = eventually(lambda: len(pids := listening()) == len(self.nodes) and pids)
            for pid in cut:
                database.execute("SELECT pg_terminate_backend(%s)", [pid])
            eventually(lambda: len(listening() - cut) == len(self.nodes))

    def _kill(self, which):
        for index in which:
            self.nodes[index].kill()
        for index in which:
            self.nodes[index] = self._serve(self.nodes[index].port)

    def _serve(self, port):
        # With the product's own settings: the quick pings of other tests would make up for a lost hint.
        return self._site.serve(port=port, DJANGO_SETTINGS_MODULE="gofish_api.settings")
