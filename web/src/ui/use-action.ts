import { App } from 'antd';
import { messageOf } from '../../../src/domain/problem.ts';
import { say } from '../lib/i18n.ts';

/** For a change made by one click: says that it failed, or that it is `done` where the screen would not show it. */
export function useAction(): (change: Promise<unknown>, done?: string) => void {
  const { message } = App.useApp();
  return (change, done) =>
    void change.then(
      () => done && void message.success(done),
      (error) => void message.error(say(messageOf(error))),
    );
}
