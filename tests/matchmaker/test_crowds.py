from spades_api.tickets import QueueCrowd, QueueCrowds


async def test_each_queue_counts_the_people_who_wait_and_play_on_any_instance(twin_rig):
    ann, bo, cy = await twin_rig.guests(3)
    await twin_rig.quick_game([ann, bo], "cutthroat2-5k")
    await cy.queue("pairs-6k")
    expected = QueueCrowd("cutthroat2-5k", 0, 2), QueueCrowd("pairs-6k", 1, 0)
    for player in (ann, bo):
        assert (await player.api.call(QueueCrowds, "GET", "/queues")).queues == expected
