#include "base/crew.h"

#include "base/exact.h"

typedef struct {
    Crew *crew;
    CrewTask *task;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int working;
} Batch;

void crew_start(Crew *crew, const Host *host)
{
    crew->host = host;
    atomic_init(&crew->idle, host ? (int)clamp64(host->cores, 1, LARGEST_CREW) - 1 : 0);
}

static bool take_core(Crew *crew)
{
    int idle = atomic_load(&crew->idle);
    while (idle > 0 && !atomic_compare_exchange_weak(&crew->idle, &idle, idle - 1))
        continue;
    return idle > 0;
}

/* Whoever ends last keeps its core, for the caller to go on with. */
static void leave(Batch *batch)
{
    if (atomic_fetch_sub(&batch->working, 1) > 1)
        atomic_fetch_add(&batch->crew->idle, 1);
}

static void help(void *argument)
{
    Batch *batch = argument;
    for (size_t number; (number = atomic_fetch_add(&batch->next, 1)) < batch->count;)
        batch->task(batch->context, number);
    leave(batch);
}

void crew_do(Crew *crew, CrewTask *task, void *context, size_t count)
{
    Batch batch = {crew, task, context, count, 0, 1};
    Job *helpers[LARGEST_CREW];
    int hired = 0;
    for (size_t number; (number = atomic_fetch_add(&batch.next, 1)) < count;) {
        /* Cores that other work has freed are taken on between tasks. */
        for (size_t more = number + 1; more < count && hired < LARGEST_CREW && take_core(crew);
             more++) {
            atomic_fetch_add(&batch.working, 1);
            helpers[hired++] = crew->host->start_job(help, &batch);
        }
        task(context, number);
    }
    leave(&batch);
    while (hired > 0)
        crew->host->finish_job(helpers[--hired]);
}
