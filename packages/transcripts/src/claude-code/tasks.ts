const LAUNCH =
  /^(?:Async agent launched successfully\..*\nagentId: |Workflow launched in background\. Task ID: )(\w+)/;
const RESUMPTION = /^\{"success":true,.{0,2000}?"resumedAgentId":"(\w+)/;
const COMPLETION = /<task-notification>.{0,4}<task-id>(\w+)<.{0,2000}?<status>(\w+)</gs;

/** The background subagent or workflow whose start a result confirms. */
export const startedTask = (text: string): string | undefined => LAUNCH.exec(text)?.[1];

/** The subagent that a message has set to work again. */
export const resumedTask = (text: string): string | undefined => RESUMPTION.exec(text)?.[1];

/** The background tasks that a message reports as completed. One that failed may be tried again. */
export const completedTasks = (text: string): string[] =>
  [...text.matchAll(COMPLETION)].flatMap(([, id, status]) =>
    id && status === 'completed' ? [id] : [],
  );
