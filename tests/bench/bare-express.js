import express from 'express';

const answer = JSON.parse(process.argv[2]);
const server = express()
  .get('/api/settings', (_request, response) => void response.json(answer))
  .listen(0, '127.0.0.1', () => console.log(server.address().port));
