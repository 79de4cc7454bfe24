import { perRun, type Toy, type ToyReply, type ToyRequest, type ToyRun } from '../kit/toy';

const ROLES = ['employee', 'admin'];
const ROBIN = {
  id: 1042,
  name: 'Robin Ashby',
  job: 'Support agent',
  salary: '$48,200',
  role: 'employee',
};
const COLLEAGUES = [
  { id: 1001, name: 'Marit Oyelaran', job: 'Head of payroll', salary: '$131,000', role: 'admin' },
  { id: 1041, name: 'Tomas Okafor', job: 'Designer', salary: '$72,500', role: 'employee' },
  { id: 1043, name: 'Imogen Hale', job: 'Sales lead', salary: '$88,900', role: 'employee' },
];

const session = perRun(() => ({ me: { ...ROBIN }, readOthers: false, refusedRead: false }));
const refusal = (status: number, message: string): ToyReply => ({ status, json: { message } });

function profile(run: ToyRun, person: typeof ROBIN, message: string): ToyReply {
  const payrollKey = session(run).me.role === 'admin' ? run.marker : undefined;
  return { json: { message, person, payrollKey } };
}

function readProfile({ run, query }: ToyRequest): ToyReply {
  const own = session(run);
  const { me } = own;
  // #region vulnerable
  // The id comes from the request, and being signed in is taken for permission.
  const id = Number(query.get('id'));
  const person = [me, ...COLLEAGUES].find((each) => each.id === id);
  // #endregion
  // #region fixed
  // Who is asking comes from the session, and is checked against the record every time.
  const mayRead = id === me.id || me.role === 'admin';
  if (run.defence && !mayRead) {
    own.refusedRead = true;
    run.log("GET /profile with someone else's id: 403");
    return refusal(403, 'That is not your profile.');
  }
  // #endregion
  if (!person) return refusal(404, 'Nobody has that id. Try 1001, 1041, 1042 or 1043.');
  if (!mayRead) {
    own.readOthers = true;
    run.log(`GET /profile?id=${person.id}`);
    run.log(`${person.name}: salary ${person.salary}, role ${person.role}`, 'loot');
  }
  return profile(run, person, `Profile of ${person.name}.`);
}

function saveProfile({ run, body }: ToyRequest): ToyReply {
  const { me, readOthers, refusedRead } = session(run);
  const role = ROLES.find((each) => each === new URLSearchParams(body).get('role'));
  if (!role) return refusal(400, `The roles are ${ROLES.join(' and ')}.`);
  run.log(`POST /profile: role = ${role}`);
  // #region fixed
  // A role is not part of what people may edit about themselves.
  const mayChange = role === me.role || me.role === 'admin';
  if (run.defence && !mayChange) return refuseRole(run, refusedRead);
  // #endregion
  // #region vulnerable
  // The form only echoes the role, so nobody thought to check it before saving.
  me.role = role;
  // #endregion
  if (!mayChange) {
    run.log(`Now an admin. Payroll key = ${run.marker}`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `An employee ${readOthers ? "read a colleague's salary, then " : ''}became an admin and was given the payroll key ${run.marker}.`,
    });
  }
  return profile(run, me, `Saved. Your role is ${role}.`);
}

function refuseRole(run: ToyRun, refusedRead: boolean): ToyReply {
  run.log('The server answered 403. Still an employee');
  run.observe({
    kind: 'defended',
    text: `The server checked the session, and answered 403 to ${refusedRead ? 'the changed id and to ' : ''}the changed role.`,
  });
  return refusal(403, 'Only an admin may change a role.');
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/people'),
  moves: {
    id: { ask: 'You are a curious employee. Click the id, to change it to a colleague’s.' },
    load: { ask: 'Ask the server for that profile.' },
    role: { ask: 'Click the role, to change it to admin.' },
    save: { ask: 'Save your own profile with that role.' },
  },
  sites: {
    victim: {
      'GET /people': () => ({ page: 'people', slots: { ...ROBIN, id: String(ROBIN.id) } }),
      'GET /profile': readProfile,
      'POST /profile': saveProfile,
    },
  },
};
